albilande_layer(campaign USES rules)
