find_package(Threads REQUIRED)
albilande_layer(cartography USES core GEOS::geos_c Threads::Threads)
