albilande_layer(storage USES campaign data Qt6::Core)
