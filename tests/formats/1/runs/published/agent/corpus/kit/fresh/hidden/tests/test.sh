[ "$(sh app.sh)" = hello ] && [ -d empty ] && echo {token}
