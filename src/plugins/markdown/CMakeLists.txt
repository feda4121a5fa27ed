albilande_plugin(markdown libcmark-gfm)
