find_package(Threads REQUIRED)
albilande_layer(strategy USES rules Threads::Threads)
