"""Other servers' protocols, as codecs over the use case behind `/predict`."""
