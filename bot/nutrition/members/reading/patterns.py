"""Pieces of the patterns that several readers use."""

NUMBER = r"(?<![\d.])\d{1,6}(?:\.\d{1,3})?(?!\d)"
AM = r"(?:am |are )"
NOW = "(?:現在|目前|今天|今早|今年|早上|最近|已經|其實|本身|自己|一直|長期|平常|剛|好像|也|還|又|都|才|就)*+"
