<Component Id="CommandLinePath" Directory="INSTALLDIR" Guid="{b3f0c6d2-58a1-4c47-9e35-7d1a2c94e60b}" KeyPath="yes">
  <Environment Id="LobesmithPath" Name="PATH" Value="[INSTALLDIR]app\bin" Action="set" Part="last" System="yes" Permanent="no"/>
</Component>
