"""Orders and dice, put together as steps that the engine has found legal."""
