file(GLOB_RECURSE files CONFIGURE_DEPENDS scenarios/*.json stock/*.json)
albilande_resources(data ${files})
