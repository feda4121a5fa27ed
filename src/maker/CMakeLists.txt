albilande_layer(maker USES cartography storage text Qt6::Gui)
