albilande_layer(campaign USES strategy)
