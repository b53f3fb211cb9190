"""Chess: rules, search, reasons and pictures."""
