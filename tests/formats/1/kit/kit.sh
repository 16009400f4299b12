cp -R "$1"/template/. . && od -N9 -x /dev/urandom > secret && printf '\377' > icon && mkdir empty
