file(GLOB_RECURSE files CONFIGURE_DEPENDS scenarios/*.json periods/*.json looks/*.json voices/*.json stock/*.json rulebooks/*.rules
     pieces/*)
albilande_resources(data ${files})
