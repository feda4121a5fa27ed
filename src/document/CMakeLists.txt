albilande_layer(document SIGNALS USES storage)
