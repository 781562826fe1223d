from narrador.cli.main import main

main()
