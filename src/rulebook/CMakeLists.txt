albilande_layer(rulebook USES core)
