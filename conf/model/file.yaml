# Replies that were made elsewhere: answers to `coldpass prompts`, or old results. See docs/own-replies.md.
provider: file
# The model that wrote them.
id: null
# A file of JSON lines.
path: null
# The date of the lines that give none, such as 2025-03-01.
date: null
# For old results: score the tasks that both the file and the suite have, each on its first n lines.
partial: false
