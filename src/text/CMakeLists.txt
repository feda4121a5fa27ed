albilande_layer(text USES campaign data Qt6::Core)
