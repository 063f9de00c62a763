#!/bin/sh
# Makes these files, with ffmpeg and sox. Each is 0.6 s of a soft tone, between two silences of 0.4 s.
set -eu
cd "$(dirname "$0")"
tone="aevalsrc=0.05*sin(2*PI*440*t)*between(t\,0.4\,1):d=1.4:s=48000"
encode() { ffmpeg -v error -y -f lavfi -i "$tone" "$@"; }

encode -b:a 32k aac.m4a
encode -b:a 32k -ac 2 -ar 44100 -movflags +faststart stereo.m4a
encode -f lavfi -i color=s=16x16:d=1.4:r=5 -map 1 -map 0 -c:a aac -b:a 32k -f mov beside-a-picture.qta
encode -c:a alac -ar 8000 -sample_fmt s16p lossless.m4a
encode -b:a 32k bare.aac
encode -b:a 16k message.opus
encode -b:a 32k -id3v2_version 0 plain.mp3
encode -ar 8000 -sample_fmt s16 -metadata_header_padding 0 -f flac - > no-length.flac
encode -ar 8000 -f wav - | sox -V1 -t wav - -t amr-nb bare.amr
ffmpeg -v error -y -i bare.amr -c copy amr.3gp
