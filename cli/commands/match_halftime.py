from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.running.recording import record_order
from narrador.rules.engine import Step
from narrador.rules.fatigue import HALFTIME_RECOVERY
from narrador.rules.orders import HalftimeOrder
from narrador.templates.documents import overview, steps
from narrador.templates.documents.players import Document


def _view(step: Step) -> Document:
    summary = f"intervalo: {overview.scoreline(step.after)}"
    state = overview.overview(step.after)
    document = steps.document("halftime", summary, step, **state, recovery=HALFTIME_RECOVERY)
    # The state is already the second half's.
    document["match"]["clock"] = ""
    return document


def command(options: OrderOptions, prose: ProseOptions, output: OutputOptions) -> None:
    """Encerra o primeiro tempo; todos recuperam 2 PC.

    Exemplo:
      narrador partida intervalo
    """
    record_order(lambda _game: HalftimeOrder(), _view, options, prose, output)
