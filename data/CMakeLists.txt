file(GLOB_RECURSE files CONFIGURE_DEPENDS *.json)
albilande_resources(data ${files})
