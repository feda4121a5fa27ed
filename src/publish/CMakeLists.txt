albilande_layer(publish USES render document Qt6::Svg)
