albilande_layer(render USES cartography storage assets Qt6::Gui)
