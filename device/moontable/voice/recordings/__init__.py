"""The family's own recordings, from a phone's file to a clip that is ready to play.

There is one way in: `folder` lists the files, `names` matches them to prompts, and `intake` makes the clips.
A stick's are then `installed`, and the SD card's are kept in the `cache`. The `library` knows them all.
"""
