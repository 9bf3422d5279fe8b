"""An upgrade keeps the campaign, and a bad one keeps the version that works."""

import subprocess
import sys
import zipfile

from boot.bench import INSTALLER_HAS_ENDED, QUICKLY, Game, console_says

from tools.bundle import PROJECT, download_wheels, write_bundle

BEFORE_THE_ZIP, FIRST_ZIP = "5b28417", "ac71f1f"
RELEASE = "readlink /opt/tablebox/current"


def play_and_switch_off(machine):
    """Returns the release that it was played on."""
    game = Game(machine)
    game.begin()
    game.do("set", karma=17, pearls=3)
    release = machine.run(RELEASE)
    machine.shut_down()
    return release


def has_the_campaign(machine):
    state = Game(machine).state
    return (state["karma"], state["pearls"], [hero["name"] for hero in state["heroes"]]) == (17, 3, ["Ana", "Bo"])


def checked_out(commit, folder):
    folder.mkdir()
    subprocess.run(f"git archive {commit} | tar -x -C '{folder}'", shell=True, check=True, cwd=PROJECT)
    return folder


def test_a_box_made_from_the_first_zip_is_upgraded_by_unzipping_alone(new_bench, bundle, processor, tmp_path):
    old = checked_out(FIRST_ZIP, tmp_path / "old")
    subprocess.run([sys.executable, "-m", "tools.bundle", "--machine", processor], check=True, cwd=old)
    with new_bench("upgrade-zip") as bench:
        bench.began_with_old_version = True
        bench.unzip_to_card(next((old / "dist").glob("*.zip")))
        machine = bench.power_on()
        # The login prompt stops that version's installer, which a family then starts again by unplugging the box.
        machine.until("test -e /run/imager-runcmd", seconds=300)
        machine.run("systemctl --no-block start tablebox-install")
        machine.until("test ! -e /boot/firmware/tablebox", seconds=1800)
        before = play_and_switch_off(machine)

        bench.unzip_to_card(bundle)
        machine = bench.power_on(kernel_options=QUICKLY)
        machine.until("test ! -e /boot/firmware/tablebox -a -e /boot/firmware/user-data", seconds=1800)
        assert has_the_campaign(machine)
        assert machine.run("echo /opt/tablebox/release-*") == machine.run(RELEASE) != before


def test_the_version_before_the_zip_is_upgraded_with_its_campaign(new_bench, bundle, processor, tmp_path):
    old = checked_out(BEFORE_THE_ZIP, tmp_path / "old")
    # Its installer asks PyPI, which the machine cannot reach.
    download_wheels(old, processor, old / "wheels")
    subprocess.run([sys.executable, "-m", "pip", "download", "-q", "-d", old / "wheels", "hatchling"], check=True)
    with new_bench("upgrade-released") as bench:
        bench.began_with_old_version = True
        bench.copy_to_card(old)
        machine = bench.power_on()
        machine.until("ip address | grep -q 10.0.2.15 && test -e /run/imager-runcmd", seconds=300)
        machine.run("cd /boot/firmware/old; PIP_NO_INDEX=1 PIP_FIND_LINKS=$PWD/wheels bash systemd/install.sh")
        machine.run("rm -r /boot/firmware/old")
        before = play_and_switch_off(machine)

        bench.unzip_to_card(bundle)
        machine = bench.power_on()
        # cloud-init reads a card only once, and that version has nothing else that looks at it.
        machine.until("systemctl --quiet is-active tablebox", seconds=300)
        machine.run("sh /boot/firmware/vendor-data")
        machine.until(console_says("Installing the game"), seconds=900)
        machine.until(INSTALLER_HAS_ENDED, seconds=1800)
        assert has_the_campaign(machine)
        assert machine.run("echo /opt/tablebox/release-*") == machine.run(RELEASE) != before


def test_an_upgrade_is_the_same_unzip_and_one_that_does_not_load_changes_nothing(
    new_bench, installed, bundle, tmp_path
):
    with zipfile.ZipFile(bundle) as archive:
        archive.extractall(tmp_path)
    wheels = tmp_path / "tablebox" / "wheels"
    with zipfile.ZipFile(next(wheels.glob("tablebox-*")), "a") as wheel:
        wheel.writestr("tablebox/broken.py", "import a_library_that_is_missing")
    write_bundle(wheels, tmp_path / "broken.zip")
    with new_bench("upgrade", installed) as bench:
        before = play_and_switch_off(bench.power_on(kernel_options=QUICKLY))

        bench.unzip_to_card(tmp_path / "broken.zip")
        machine = bench.power_on()
        machine.until(console_says("The installation failed"), seconds=1800)
        machine.screenshot("failed")
        assert has_the_campaign(machine)
        assert machine.run(RELEASE) == before
        assert "a_library_that_is_missing" in machine.run("cat /boot/firmware/tablebox-problem.txt")
        machine.shut_down()

        bench.unzip_to_card(bundle)
        machine = bench.power_on()
        machine.until("test ! -e /boot/firmware/tablebox -a -e /boot/firmware/user-data", seconds=1800)
        assert has_the_campaign(machine)
        assert machine.run(RELEASE) != before
