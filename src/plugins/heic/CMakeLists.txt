albilande_plugin(heic libheif)
