albilande_layer(render USES cartography text assets Qt6::Gui)
