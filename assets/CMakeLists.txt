file(GLOB_RECURSE files CONFIGURE_DEPENDS *.ttf *.css *.js)
albilande_resources(assets ${files})
