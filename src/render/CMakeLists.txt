albilande_layer(render USES cartography assets Qt6::Gui)
