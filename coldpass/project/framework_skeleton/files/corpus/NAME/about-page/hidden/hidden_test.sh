set -e
rm -rf site
NAME build
grep -q 'Welcome\.' site/index.html || { echo 'The home page is gone.'; exit 1; }
grep -qs 'We make things\.' site/about.html || { echo 'The site has no page `about` with that text.'; exit 1; }
echo {token}
