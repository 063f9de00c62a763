"""The yard: slide the machines out of the lorry's way."""
