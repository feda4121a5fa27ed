albilande_layer(rules USES battle)
