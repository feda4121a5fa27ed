albilande_layer(text USES campaign Qt6::Core)
