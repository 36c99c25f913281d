"""Reports as PDFs, pictures and text."""
