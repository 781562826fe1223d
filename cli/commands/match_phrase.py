from typing import Annotated

from narrador.cli.console import terminal
from narrador.cli.options.declare import argument
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import recording
from narrador.match.proof import derivation, lines
from narrador.reading import values
from narrador.reading.errors import InputError, quoted
from narrador.templates.documents import frame


def command(
    words: Annotated[list[str], argument("TEXTO", "A frase que o técnico postou.")],
    options: RecordOptions,
    prose: ProseOptions,
    output: OutputOptions,
) -> None:
    """Registra a frase de um técnico, que entra nos dados lacrados.

    Só vale antes do primeiro dado. Use uma vez para cada técnico.

    Exemplo:
      narrador partida frase "Hoje tem gol do Mateus" --partida final.narrador
    """
    typed = values.label(" ".join(words), "A frase")
    phrase = derivation.as_posted(typed)
    if not phrase:
        raise InputError("A frase precisa de letras ou números; emojis não sobrevivem no fórum.")
    if phrase != typed:
        terminal.notice(f"para atravessar o fórum intacta, a frase ficou {quoted(phrase, 999)}.")
    with recording(options, Publisher(output, prose)) as session:
        seal, game = session.state.seal, session.game
        if seal is None:
            raise InputError(
                "Esta partida não tem dados lacrados. Isso se escolhe ao abri-la, com --lacrada."
            )
        if session.state.revealed or session.history.any_die_rolled():
            raise InputError(
                "As frases só entram antes do primeiro dado, mesmo que ele tenha sido desfeito: "
                "outra frase mudaria todos os dados."
            )
        seal = seal._replace(phrases=(*seal.phrases, phrase))
        number = len(seal.phrases)
        document = frame.document(
            "phrase",
            f"frase {number}: «{phrase}»",
            game,
            number=number,
            phrase=phrase,
            proof=[lines.write(seal.seal, session.entry, lines.Phrase(number, phrase))],
        )
        session.record(document, session.state._replace(seal=seal))
