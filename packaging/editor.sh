#!/bin/sh
exec "$(dirname "$0")/voidbreaker" "$@"
