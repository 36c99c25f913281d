#!/usr/bin/env python
from deploy.manage import main

if __name__ == "__main__":
    main()
