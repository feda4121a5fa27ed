find_package(GIF 5 REQUIRED)
albilande_layer(publish USES render document Qt6::Svg GIF::GIF)
