albilande_layer(rules USES battle rulebook)
