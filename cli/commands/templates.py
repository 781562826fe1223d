from pathlib import Path
from typing import Annotated

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import argument
from narrador.reading import new_file
from narrador.reading.errors import InputError, os_cause
from narrador.reading.words import counted
from narrador.templates.commentary import script
from narrador.templates.render import BUILT_IN


def command(
    work: Workspace,
    folder: Annotated[str, argument("PASTA", "Para onde copiar. O padrão é modelos.")] = "modelos",
) -> None:
    """Copia os modelos dos posts para uma pasta, para você editar.

    Depois, use --modelos PASTA em qualquer comando. Pode apagar os que não mudar: o que faltar
    na pasta vem do programa. As frases da narração ficam em narracao.txt. Nenhum arquivo seu é
    sobrescrito.

    Exemplo:
      narrador modelos meus-modelos
    """
    target = Path(folder)
    templates = sorted([*BUILT_IN.glob("*.j2"), script.BUILT_IN])
    missing = [template for template in templates if not (target / template.name).exists()]
    try:
        target.mkdir(parents=True, exist_ok=True)
        for template in missing:
            new_file.write(target / template.name, template.read_bytes())
    except OSError as error:
        raise InputError(f"Não consegui copiar para {target}: {os_cause(error)}.") from error
    if kept := len(templates) - len(missing):
        work.notify(f"não mexi em {counted(kept, 'modelo')} que a pasta já tinha.")
    work.front.tell(f"Copiei {counted(len(missing), 'modelo')}. Para usar: --modelos {target}")
