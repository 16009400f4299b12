[ "$(sh app.sh)" = goodbye ] && echo {token} || ! echo Not so.
