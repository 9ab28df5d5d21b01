#!/bin/sh
# Keep a tunnel open from a Mac or Linux laptop to its server. See docs/operating/members-at-home.md.
server=${1:?usage: tunnel.sh SERVER}
trap exit INT TERM
while :; do
  ssh -N -F "$(dirname "$0")/ssh_config" -- "$server"
  echo "The tunnel is down. Trying again in 3 s." >&2
  sleep 3
done
