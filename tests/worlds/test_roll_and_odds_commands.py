import json

import pytest

from tablebox.cli import main


@pytest.fixture
def tablebox(capsys):
    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("odd --score 12 --dice 12", "success"),
        ("odd --score 100 --dice 20", "failure"),
        ("millevaux --pool 3 --sd 7 --dice 12,1,3", "partial"),
        ("mega --code 3D+2 --difficulty 20 --dice 3,4,4", "failure"),
        ("mega --code 1d --against 1D+1 --dice 4,3", "success"),
        ("2d6 --modifier=-1 --dice 3,5", "partial"),
        ("2D6 --modifier -1 --dice 3,4", "failure"),
        ("2d6 --modifier=1 --void --dice 6,1,6", "critical"),
        ("robots --level 3 --sr 6 --modifier=1 --dice 8,1", "critical"),
        ("robots --level 3 --sr 6 --modifier=100 --dice 1", "critical_failure"),
    ],
)
def test_roll_judges_the_faces_given(tablebox, line, outcome):
    status, out, _ = tablebox(f"roll {line} --json")
    assert (status, json.loads(out)["outcome"]) == (0, outcome)


def test_roll_uses_the_boxs_dice_when_given_none(tablebox):
    assert len(json.loads(tablebox("roll millevaux --pool 50 --json")[1])["dice"]) == 50


def test_odds_prints_each_outcome(tablebox):
    assert json.loads(tablebox("odds odd --score 15 --json")[1]) == {"failure": 0.25, "success": 0.75}
    assert "75.00%  3/4" in tablebox("odds odd --score 15")[1]


@pytest.mark.parametrize(
    "line",
    ["millevaux --pool 50 --sd 11", "mega --code 50D --against 50D", "robots --level 1 --sr 100 --modifier=-100"],
)
def test_the_largest_odds_add_up_to_one(tablebox, line):
    assert sum(json.loads(tablebox(f"odds {line} --json")[1]).values()) == pytest.approx(1)


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odd --score 12 --dice 21", "21"),
        ("odd --score 12 --dice 3,4", "2"),
        ("odd --score 101", "--score"),
        ("odd --score 12 --dice x", "not a list of faces"),
        ("millevaux --pool 3 --dice 4,5", "d12"),
        ("millevaux --pool 51", "--pool"),
        ("mega --code 999999D --difficulty 5", "1 to 50 dice"),
        ("mega --code three --difficulty 5", "not a dice code"),
        ("mega --code 3D", "--difficulty"),
        ("2d6 --air --void", "one point"),
        ("robots --level 7", "--level"),
        ("robots --level 3 --dice 8", "d8"),
        ("mantra", "without dice"),
        ("", "one of odd, millevaux"),
        ("chess", "one of odd, millevaux"),
        ("--score 12", "one of odd, millevaux"),
    ],
)
def test_absurd_input_is_refused_with_its_cause(tablebox, command, line, cause):
    status, out, err = tablebox(f"{command} {line}")
    assert (status, out) == (2, "") and cause in err
    assert err.count("\n") == 1
