"""What both versions of the proof may find, in the words of the report."""

NO_SECRET = "falta o segredo, que só é revelado no post do apito final."
ONE_PHRASE = "houve uma frase só; o lacre protege o técnico que a escreveu."
NO_PHRASE = (
    "a partida não teve nenhuma frase dos técnicos, e assim o narrador pode ter escolhido o "
    "segredo pelos dados que ele dá."
)
