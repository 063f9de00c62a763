#!/bin/sh
# Makes these files, with ffmpeg, flac and, for AMR, sox. Each is 0.6 s of a soft tone, between two silences of 0.4 s.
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
encode -b:a 32k -movflags frag_keyframe -frag_duration 600000 fragmented.m4a
encode -b:a 32k -movflags frag_keyframe+empty_moov -frag_duration 300000 browser.m4a
encode -b:a 16k -f webm - > browser.webm
encode -b:a 32k -c:a libmp3lame -f mp4 -movflags +faststart mp3.m4a
encode -b:a 32k -c:a libmp3lame mp3.wav
encode -ar 8000 -c:a libgsm_ms gsm.wav
encode -ar 8000 -c:a libvorbis -page_duration 200000 vorbis.ogg
encode -ar 8000 -sample_fmt s16 -c:a flac -page_duration 200000 flac.oga
for kind in aiff caf wav; do
    encode -ar 8000 -c:a pcm_alaw "plain.$kind"
done
encode -ar 8000 -c:a pcm_alaw -f caf - > no-length.caf
encode -ar 8000 -c:a pcm_alaw -f wav - > no-length.wav

# flac takes the depth from the WAV header, and wants the spare bits empty.
for bits in 12 20; do
    encode -c:a pcm_s24le -af "aresample=8000,aeval=round(val(0)*2^($bits-1))/2^($bits-1):c=same" deep.wav
    printf "\\$(printf %o "$bits")" | dd of=deep.wav bs=1 seek=38 conv=notrunc status=none
    flac --totally-silent --force --no-padding --delete-input-file -o "$bits-bit.flac" deep.wav
done
