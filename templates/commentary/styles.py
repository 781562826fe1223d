"""Makes what the narrator typed in `--style` follow `finaliza`."""

# `finaliza de bicicleta`
_WAYS = (
    "bicicleta voleio letra calcanhar peixinho trivela cavadinha primeira bico chapa cabeça "
    "canhota direita esquerda carrinho peito joelho cobertura sem-pulo bate-pronto meia-bicicleta "
    "virada puxeta chaleira coxa"
)
# `finaliza no ângulo`, `finaliza rasteiro`
_AS_TYPED = (
    "de do da com sem por pelo pela em no na para pro pra ao à rasteiro colocado cruzado forte "
    "firme seco alto"
)


def phrase(style: str) -> str:
    first, *rest = style.casefold().split() or [""]
    lowered = style[:1].lower() + style[1:]
    if first in _WAYS.split():
        return f"de {lowered}"
    if first in ("um", "uma"):
        return f"com {lowered}"
    if first in _AS_TYPED.split() or (first.endswith("ndo") and not rest):
        return lowered
    return f"({style})"
