"""The card's root helper: all that runs as root on the image in order to look after its partitions.

It is installed as `moontable_root_helper`. `moontable.hal.system.root_protocol` is how it hears the table.
"""
