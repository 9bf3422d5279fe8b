from tablebox.cli import main

main()
