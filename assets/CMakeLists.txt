file(GLOB_RECURSE files CONFIGURE_DEPENDS *.ttf *.css *.js *.svg)
albilande_resources(assets ${files})
