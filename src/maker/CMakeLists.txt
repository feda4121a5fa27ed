albilande_layer(maker USES cartography storage Qt6::Gui)
