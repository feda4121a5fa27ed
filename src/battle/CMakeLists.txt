albilande_layer(battle USES core)
