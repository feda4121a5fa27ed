albilande_plugin(zip libzip)
